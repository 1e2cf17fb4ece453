"""What ships with Pathloom as data."""

from pathlib import Path

BUILT_IN_COURSE = Path(__file__).parent / "entrepreneurship"
BUILT_IN_GAME = Path(__file__).parent / "venture"
SAMPLE_THEME_COURSE = Path(__file__).parent / "peas"  # six subjects around one plant, for the demo
SAMPLE_FILES = Path(__file__).parent / "studio"  # model-written material for the demo's studio
SAMPLE_CATALOGUE = Path(__file__).parent / "catalogue.yaml"  # a fictional university's, for the demo
SAMPLE_PARTNERS = Path(__file__).parent / "partners"  # fictional companies and their projects, for the demo
