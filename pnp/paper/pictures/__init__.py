"""What picture files hold, format by format. `picture_files` is the way in."""
