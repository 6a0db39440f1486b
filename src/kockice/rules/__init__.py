"""Private. What a game is: dice, figures, boxes, house rules and the rule files that state them."""
