"""Every shipped Gherkin example."""

from pytest_bdd import scenarios

from referee.core.shipped import ROOT

scenarios(str(ROOT / "features"))
