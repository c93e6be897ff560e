import pygame


def luminance(color):
    """Relative luminance, as WCAG defines it."""
    shares = pygame.Color(color).normalized[:3]
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
