"""Days, the schedule, playoffs and seasons."""
