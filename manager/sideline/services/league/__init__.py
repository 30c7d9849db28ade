"""What both sports share: teams, players, injuries, cards, traits, challenges, results and settings."""
