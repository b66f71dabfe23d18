"""Build the package from the metadata in settings.ini."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

parser = ConfigParser()
parser.read("settings.ini", encoding="utf-8")
settings = parser["DEFAULT"]
extras = [key.removesuffix("_requirements") for key in settings if key.endswith("_requirements")]

setup(
    name=settings["lib_name"],
    version=settings["version"],
    description=settings["description"],
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    license=settings["license"],
    python_requires=f">={settings['min_python']}",
    packages=find_packages(include=["spear_tts_pytorch*"]),
    package_data={"spear_tts_pytorch": ["py.typed", "sentences/*.txt", "templates/*", "weights/*"]},
    install_requires=settings["requirements"].split(),
    extras_require={extra: settings[f"{extra}_requirements"].split() for extra in extras},
    entry_points={"console_scripts": settings["console_scripts"].split()},
)
