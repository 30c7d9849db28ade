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


def steps_of(campaign: Campaign, *, has_characters: bool = True) -> tuple[Step, ...]:
    """Only player characters earn points, so a league with none is spared that step."""
    if not campaign.house_rules.careers:
        return ("awards", "schedule")
    return tuple(step for step in STEPS if has_characters or step != "points")


def is_done(campaign: Campaign, step: Step) -> bool:
    return step != "schedule" and STEPS.index(step) < campaign.season.off_season_steps


def next_step(campaign: Campaign, *, has_characters: bool = True) -> Step:
    return next(step for step in steps_of(campaign, has_characters=has_characters) if not is_done(campaign, step))


def are_clubs_unsettled(campaign: Campaign) -> bool:
    """Says whether players have retired and their places are not yet filled."""
    return next_step(campaign) in ("draft", "free_agents")
