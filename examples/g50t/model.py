"""The first of g50t's published rules, which real play breaks in a few steps."""

from arcparse import Action, G50tWorld, expect, rule, skip


@rule(in_level=True)
def me_steps_if_free(before: G50tWorld, action: Action, after: G50tWorld) -> object:
    """A direction key takes the pawn one cell that way, unless a wall or a cart is there."""
    if action.direction is None:
        return skip("the action is no direction key")
    target = before.me + action.direction
    if before.ground(target) == "portal":
        return skip("the pawn heads for a portal")
    blocked = before.ground(target) == "wall" or "cart" in before.at(target)
    return expect("me", before.me if blocked else target, after.me)
