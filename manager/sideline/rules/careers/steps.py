"""The steps of the off-season, and how far one has come."""

from typing import Literal

from sideline.rules.campaign import Campaign

Step = Literal["awards", "ratings", "growth", "points", "retirements", "draft", "free_agents", "schedule"]
TITLES: dict[Step, str] = {
    "awards": "Awards",
    "ratings": "Notice and ratings",
    "growth": "Growth and decline",
    "points": "Improvement points",
    "retirements": "Retirements",
    "draft": "The draft",
    "free_agents": "Free agents",
    "schedule": "The new schedule",
}
STEPS = tuple(TITLES)  # a season stores how many are done, so their order is part of the file format


def steps_of(campaign: Campaign) -> tuple[Step, ...]:
    return STEPS if campaign.house_rules.careers else ("awards", "schedule")


def is_done(campaign: Campaign, step: Step) -> bool:
    return step != "schedule" and STEPS.index(step) < campaign.season.off_season_steps


def next_step(campaign: Campaign) -> Step:
    return next(step for step in steps_of(campaign) if not is_done(campaign, step))


def are_clubs_unsettled(campaign: Campaign) -> bool:
    """Says whether players have retired and their places are not yet filled."""
    return next_step(campaign) in ("draft", "free_agents")
