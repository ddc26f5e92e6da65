"""A simulator that draws each world and then abstains on it, for timing."""

from arcparse import Action, World, simulator


@simulator
def drawing(world: World, action: Action) -> object:
    """Nothing is claimed, but all the work of a grid is done."""
    grid = world.draw()
    grid[:] = -1
    return grid
