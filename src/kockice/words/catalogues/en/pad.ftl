pad-title = { $name }: { $box }
pad-tap-dice = Tap in the dice
pad-change-dice = Change the dice
pad-clear-dice = Write only the points instead
pad-tap-note = Tap the five faces. Tap a die above to take it back.
pad-served = These dice were served
pad-correct = Now: { $score }. Choose what it should be; everybody will see the correction.
pad-move-to = In the box
