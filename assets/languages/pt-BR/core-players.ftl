player-numbered = Jogador { $number }
player-computer = Computador ({ $strategy })
player-unknown = { $game } não tem o jogador “{ $typed }”: escolha human, human:NOME, random, { $names }
player-bad-number = { $kind }:N aceita de 1 a { $most }, não “{ $typed }”

opponent-random = Ao acaso
opponent-timid = Tímido
opponent-greedy = Ávido
opponent-hungry = Faminto
opponent-easy = Fácil
opponent-average = Médio
opponent-challenging = Difícil
opponent-classic = Clássico
opponent-expert = Expert
opponent-perfect = Perfeito
opponent-master = Mestre
opponent-level = Nível { $number }
opponent-skill = Nível { $number }
opponent-hold = Passa com { $number }
opponent-rolls =
    { $number ->
        [1] Rola uma vez
       *[other] Rola { $number } vezes
    }
