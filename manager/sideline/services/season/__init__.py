"""The calendar: days, the schedule, results, playoffs and statistics."""
