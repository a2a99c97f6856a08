"""A window that shows pictures, with pygame."""

import os
import warnings
from types import ModuleType

import numpy as np
from gymnasium.error import DependencyNotInstalled
from numpy.typing import NDArray


def _pygame() -> ModuleType:
    try:
        import pygame
    except ImportError as error:
        raise DependencyNotInstalled("a window needs pygame: pip install pygame-ce") from error
    return pygame


def _is_unseen(driver: str) -> bool:
    """With no display, SDL falls back on a driver that draws only in memory."""
    was_chosen = driver in os.environ.get("SDL_VIDEODRIVER", "").lower()
    return driver in ("offscreen", "dummy") and not was_chosen


class Window:
    """It opens with its first picture."""

    def __init__(self) -> None:
        self.is_watched = True
        """False once the user has closed it or pressed Esc, or it has found no display."""
        self._pygame = _pygame()
        self._clock = self._pygame.time.Clock()

    def show(self, picture: NDArray[np.uint8], seconds: float) -> None:
        """Waits until the last picture has been up for that long. A fourth channel is ignored."""
        pygame = self._pygame
        image = pygame.surfarray.make_surface(picture[:, :, :3].swapaxes(0, 1))
        if pygame.display.get_surface() is None:
            pygame.display.init()
            if _is_unseen(pygame.display.get_driver()):
                self.is_watched = False
                advice = 'use save_gif or render_mode="rgb_array"'
                warnings.warn(f"no display was found, so nothing is shown: {advice}", stacklevel=2)
                return self.close()
            pygame.display.set_caption("Snake")
            pygame.display.set_mode(image.get_size(), pygame.RESIZABLE)
        self._clock.tick(1 / seconds)
        for event in pygame.event.get([pygame.QUIT, pygame.KEYDOWN]):
            if event.type == pygame.QUIT or event.key == pygame.K_ESCAPE:
                self.is_watched = False
                return self.close()
        # Events that nobody reads would fill the queue.
        pygame.event.clear(pump=False)
        screen = pygame.display.get_surface()
        place = image.get_rect().fit(screen.get_rect())
        screen.fill("black")
        screen.blit(pygame.transform.smoothscale(image, place.size), place)
        pygame.display.flip()

    def close(self) -> None:
        self._pygame.display.quit()
