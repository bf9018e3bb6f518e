player-numbered = Player { $number }
player-computer = Computer ({ $strategy })
player-unknown = { $game } has no player "{ $typed }": choose human, human:NAME, random, { $names }
player-bad-number = { $kind }:N takes 1 to { $most }, not "{ $typed }"

## A game can rename one of these with opponent-KIND-at-GAME.

opponent-random = Random
opponent-timid = Timid
opponent-greedy = Greedy
opponent-hungry = Hungry
opponent-easy = Easy
opponent-average = Average
opponent-challenging = Challenging
opponent-classic = Classic
opponent-expert = Expert
opponent-perfect = Perfect
opponent-master = Master
opponent-level = Level { $number }
opponent-skill = Skill { $number }
opponent-hold = Pass at { $number }
opponent-rolls =
    { $number ->
        [1] Roll once
       *[other] Roll { $number } times
    }
