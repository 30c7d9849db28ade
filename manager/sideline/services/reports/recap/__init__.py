"""The recap: the news of a game, an evening or a run of days. Start with `report.recap`."""
