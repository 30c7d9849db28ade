"""What each sport adds to the window and the print kit."""
