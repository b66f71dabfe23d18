project:
  type: website
  output-dir: _docs
  render: ["*.ipynb", "*/*.ipynb", "docs/*.md", "CONTRIBUTING.md", "CHANGELOG.md"]

format:
  html:
    theme: cosmo
    toc: true
    code-overflow: wrap
    header-includes: "<style>.cell-output-display img { max-width: 100%; height: auto; }</style>"

website:
  title: spear_tts_pytorch
  search: true
  sidebar:
    style: floating
    collapse-level: 1
    contents:
      - index.ipynb
      - section: Manual
        contents:
          - docs/recordings.md
          - docs/languages.md
          - docs/voices.md
          - docs/evaluation.md
          - docs/training.md
          - docs/models.md
          - docs/benchmarks.md
          - docs/formats.md
          - docs/licences.md
          - CONTRIBUTING.md
          - CHANGELOG.md
      - { section: Tutorials, contents: "tutorials/*.ipynb" }
      - section: Training loops
        contents:
          - B1. Training.ipynb
          - B2. Training (Lightning).ipynb
          - optimizers.ipynb
          - schedules.ipynb
      - { section: Core, contents: [00_init.ipynb, auto: "core/*.ipynb"] }
      - { section: Engine, contents: "engine/*.ipynb" }
      - { section: Audio, contents: "audio/*.ipynb" }
      - { section: Text, contents: "text/*.ipynb" }
      - { section: Codec, contents: "codec/*.ipynb" }
      - { section: Data, contents: "data/*.ipynb" }
      - { section: Models, contents: "models/*.ipynb" }
      - { section: Tasks, contents: "tasks/*.ipynb" }
      - { section: Inference, contents: "inference/*.ipynb" }
      - voice.ipynb
      - { section: Evaluation, contents: "evaluation/*.ipynb" }
      - { section: Pipeline, contents: "pipeline/*.ipynb" }
      - { section: Jobs, contents: "jobs/*.ipynb" }
      - { section: Tests, contents: "tests/*.ipynb" }
      - { section: Benchmarks, contents: "benchmarks/*.ipynb" }
