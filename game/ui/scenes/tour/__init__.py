"""The Casino Tour's scenes. The Tour is frozen: it keeps working and gains nothing."""
