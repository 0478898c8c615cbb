Feature: Defending out of turn

  Background:
    Given a game of survive between red, blue and green

  @survive.defend.timing
  Rule: A defence answers another player's creature move

    Example: The attack waits for the answer
      Given C4 has shark
      And C5 has blue
      And blue holds repel shark
      When red tries "shark C4 C5"
      Then it sets off survive.shark.attack and survive.defend.timing
      And the ruling says "If nobody defends, the shark on C5 takes a blue swimmer"
      And the legal moves are "repel, pass"
      When blue tries "repel"
      Then it is legal under survive.defend.timing

    Example: A player who passes keeps the tile and loses the swimmer
      Given C4 has shark
      And C5 has blue
      And blue holds repel shark
      And the moves so far are "shark C4 C5"
      When blue tries "pass"
      Then it is legal under survive.defend.timing
      And the position now says "lost: blue"
      And blue now holds only repel shark
      When blue tries "repel"
      Then it is illegal under survive.defend.timing

    Example: A move of the next turn declines for all
      Given C4 has shark
      And C5 has blue, green
      And A1 has boat
      When red tries "shark C4 C5"
      Then it sets off survive.defend.timing
      When blue tries "sail A1 A2"
      Then it is legal under survive.boat.empty
      And the position now says "lost: blue, green"

    Example: There is no defence on one's own turn
      Given C4 has shark
      And C5 has red
      And red holds repel shark
      And the moves so far are "swim C5 C4"
      When red tries "repel"
      Then it is illegal under survive.defend.timing

    Example: A shark from a tile cannot be repelled
      Given D4 has beach, blue
      And blue holds repel shark
      And the moves so far are "sink D4, reveal shark"
      When blue tries "repel"
      Then it is illegal under survive.defend.timing
      And the source of survive.defend.timing here is publisher
      And by repel-new-shark=yes it would be legal

    Example: By the guide it can, and the turn goes on
      Given the table plays by repel-new-shark=yes
      And D4 has beach, blue
      And blue holds repel shark
      And the moves so far are "sink D4, reveal shark"
      When blue tries "repel"
      Then it is legal under survive.defend.timing
      And D4 now has only sea, blue
      And the position now says "step: roll"

    Example: It is the publisher who bars a defence when a boat is sailed into a whale
      Given C4 has boat(red, blue)
      And C5 has whale
      And blue holds repel whale
      And the moves so far are "sail C4 C5"
      When blue tries "repel"
      Then it is illegal under survive.defend.timing
      And the source of survive.defend.timing here is publisher

    Example: An answer with no name is the defender's
      Given C4 has shark
      And C5 has blue
      And blue holds repel shark
      And the moves so far are "shark C4 C5"
      When the move is "repel"
      Then it is legal under survive.defend.timing
      And the source of survive.defend.timing here is guide
      And the ruling says "Blue has a swimmer"
      And C5 now has only blue

    Example: So is a pass with no name
      Given C4 has shark
      And C5 has blue
      And the moves so far are "shark C4 C5"
      When the move is "pass"
      Then it is legal under survive.defend.timing
      And the position now says "lost: blue"
      And the position now says "turn: blue"

    Example: The attacker cannot pass for the defender
      Given C4 has shark
      And C5 has blue
      And the moves so far are "shark C4 C5"
      When red tries "pass"
      Then it is illegal under survive.turn.clockwise
      When red tries "repel"
      Then it is illegal under survive.defend.timing

    Example: With no attack there is nothing to answer
      Given C4 has shark
      And the step is move
      When blue tries "repel"
      Then it is illegal under survive.defend.timing
      And the source of survive.defend.timing here is guide

    Example: Nor on one's own turn, with a whale about
      Given C4 has whale
      And the step is move
      When red tries "repel"
      Then it is illegal under survive.defend.timing
      And the source of survive.defend.timing here is guide

    Example: The attacker does not answer after the harm is done
      Given C4 has shark
      And C5 has red
      And the moves so far are "shark C4 C5"
      When red tries "repel"
      Then it is illegal under survive.defend.timing

    Example: A new shark that is let be takes its prey, and the die is next
      Given the table plays by repel-new-shark=yes
      And D4 has beach, blue
      And the moves so far are "sink D4, reveal shark"
      Then the position now says "sunk: nothing"
      When blue tries "pass"
      Then it is legal under survive.defend.timing
      And the position now says "lost: blue"
      And the position now says "step: roll"
      And the position now says "turn: red"

    Example: The sinker does not repel a new shark
      Given the table plays by repel-new-shark=yes
      And D4 has beach, red, blue
      And the moves so far are "sink D4, reveal shark"
      When red tries "repel"
      Then it is illegal under survive.defend.timing

    Example: An attack that is over does not wait for the next move
      Given C4 has shark
      And C5 has blue
      And blue holds none
      And A1 has boat
      When the move is "shark C4 C5"
      Then the position now says "threatened: blue"
      When the move is "sail A1 A2"
      Then it is legal under survive.boat.empty
      And the position now says "turn: blue"
      When blue tries "repel"
      Then it is illegal under survive.defend.timing

    Example: A position may be typed with the attack waiting
      Given the step is defend
      And C5 has shark, blue
      Then the legal moves are "repel, pass"
      When the move is "repel"
      Then it is legal under survive.defend.timing
      And C5 now has only blue

  @survive.defend.shark
  Rule: A threatened swimmer's owner removes the shark

    Example: Every swimmer in the hex lives
      Given C4 has shark
      And C5 has red, blue, green
      And blue holds repel shark
      And the moves so far are "shark C4 C5"
      When blue tries "repel"
      Then it is legal under survive.defend.shark
      And C5 now has only red, blue, green
      And blue now holds nothing
      And the position now says "turn: blue"

    Example: A player with no swimmer there may not step in
      Given C4 has shark
      And C5 has blue
      And green holds repel shark
      And the moves so far are "shark C4 C5"
      When green tries "repel"
      Then it is illegal under survive.defend.shark

    Example: The whale's tile is no use against a shark
      Given C4 has shark
      And C5 has blue
      And blue holds repel whale
      When red tries "shark C4 C5"
      Then the legal moves are "pass"
      When blue tries "repel whale"
      Then it is illegal under survive.defend.whale
      When green tries "repel shark"
      Then it is illegal under survive.defend.shark

    Example: A secret tile may be the defence, and is used up
      Given C4 has shark
      And C5 has blue
      And blue holds held
      And the moves so far are "shark C4 C5"
      When blue tries "repel"
      Then it is legal under survive.defend.shark
      And it sets off survive.defend.shark
      And blue now holds nothing

    Example: A secret tile beside unknown ones is no longer certain
      Given C4 has shark
      And C5 has blue
      And blue holds held, wind, ?
      And the moves so far are "shark C4 C5"
      When blue tries "repel"
      Then it is legal under survive.defend.shark
      And the position now says "hands blue: wind, ?"

    Example: Without the tile there is no defence
      Given C4 has shark
      And C5 has blue, green
      And blue holds wind
      And the moves so far are "shark C4 C5"
      When blue tries "repel"
      Then it is illegal under survive.tile.held
      When green tries "repel"
      Then it is legal under survive.defend.shark

  @survive.defend.whale
  Rule: A controller of the boat removes the whale

    Example: The boat sails on
      Given C4 has whale
      And C5 has boat(2 blue, green)
      And the moves so far are "whale C4 C5"
      When blue tries "repel"
      Then it is legal under survive.defend.whale
      And C5 now has only boat(2 blue, green)

    Example: A passenger in the minority may not
      Given C4 has whale
      And C5 has boat(2 blue, green)
      And the moves so far are "whale C4 C5"
      When green tries "repel"
      Then it is illegal under survive.defend.whale

  @survive.defend.no-serpent
  Rule: Nothing repels a serpent

    Example: Both defence tiles together do not
      Given C4 has serpent
      And C5 has blue
      And blue holds repel shark, repel whale
      And the moves so far are "serpent C4 C5"
      When blue tries "repel"
      Then it is illegal under survive.defend.no-serpent
      And the position now says "lost: blue"

    Example: There is no such tile to play against a shark
      Given C4 has shark
      And C5 has blue
      And the moves so far are "shark C4 C5"
      When blue tries "repel serpent"
      Then it is illegal under survive.defend.no-serpent

    Example: Naming the serpent does not help
      Given C4 has serpent
      And C5 has blue
      And the moves so far are "serpent C4 C5"
      When blue tries "repel serpent"
      Then it is illegal under survive.defend.no-serpent
      And the ruling says "is a serpent"

  @survive.defend.order
  Rule: Defenders decide clockwise from the attacker

    Example: The second may answer at once, and the first is taken to pass
      Given C4 has shark
      And C5 has green, blue
      And the moves so far are "shark C4 C5"
      When green tries "repel"
      Then it is legal under survive.defend.order
      And the ruling says "Blue did not defend against the shark"
      And C5 now has only green, blue

    Example: A player who holds any tile is asked, so that the others do not learn which it is
      Given C4 has shark
      And C5 has green, blue
      And blue holds dolphin
      And green holds wind
      And the moves so far are "shark C4 C5"
      Then the legal moves are "pass"
      When blue tries "pass"
      Then it sets off survive.defend.order
      And the position now says "step: defend"

    Example: A player who holds no tile is not asked
      Given C4 has shark
      And C5 has green, blue
      And blue holds none
      And the moves so far are "shark C4 C5"
      When blue tries "pass"
      Then it is illegal under survive.defend.order
      And the ruling says "Blue is not among those who are still to be asked"

    Example: A defence with no name is that of the first who may hold the tile
      Given C4 has shark
      And C5 has green, blue
      And blue holds dolphin
      And green holds repel shark
      And the moves so far are "shark C4 C5"
      When the move is "repel"
      Then it is legal under survive.defend.order
      And green now holds nothing
      And blue now holds only dolphin

    Example: With open hands only those who hold the right tile are asked
      Given the table plays by defenders-asked=holders
      And C4 has shark
      And C5 has green, blue
      And blue holds dolphin
      And green holds repel shark
      And the moves so far are "shark C4 C5"
      Then the legal moves are "repel, pass"
      When blue tries "pass"
      Then it is illegal under survive.defend.order
      When the move is "pass"
      Then the position now says "lost: green, blue"

    Example: The second answers once the first has passed
      Given C4 has shark
      And C5 has green, blue
      And the moves so far are "shark C4 C5"
      When blue tries "pass"
      Then it sets off survive.defend.order
      When green tries "repel"
      Then it is legal under survive.defend.shark
      And C5 now has only green, blue

    Example: One who has passed is not asked again
      Given C4 has shark
      And C5 has green, blue
      And the moves so far are "shark C4 C5, pass"
      When blue tries "repel"
      Then it is illegal under survive.defend.order
      And the ruling says "already passed"

    Example: When the last passes, all before are taken to have passed
      Given C4 has shark
      And C5 has green, blue
      And the moves so far are "shark C4 C5"
      When green tries "pass"
      Then it is legal under survive.defend.order
      And the position now says "lost: green, blue"

    Example: The order runs on past the last seat
      Given it is blue's turn
      And C4 has shark
      And C5 has red, green
      And the moves so far are "shark C4 C5"
      When red tries "repel"
      Then it is legal under survive.defend.order
      And the ruling says "Red is asked after green"
