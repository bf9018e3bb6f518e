awarchi-tagline = Semeie, capture, encha o celeiro.
kalah-tagline = O mancala mais conhecido.
kalah-summary = Pegue as sementes de uma cova e semeie pelo tabuleiro. Termine no seu celeiro para jogar de novo, ou em uma cova vazia sua para capturar.
awarchi-summary = Pegue as sementes de uma cova e semeie pelo tabuleiro. Termine no seu celeiro para jogar de novo, ou em uma cova vazia para capturar. O Kalah é o mancala mais conhecido.
awarchi-credit = Jérôme Mathevet, para RISC OS, 1997
kalah-rule-sow = Pegue todas as sementes de uma das suas seis covas e semeie uma a uma, no sentido anti-horário, pulando o celeiro do rival.
kalah-rule-capture = Se ela cair em uma cova vazia sua, captura as sementes da frente, e todas vão para o seu celeiro.
awarchi-rule-sow = Pegue todas as sementes de uma das suas seis covas e semeie uma a uma, no sentido anti-horário, inclusive nos celeiros.
awarchi-rule-capture = Se ela cair em uma cova vazia, captura as sementes da frente, e todas vão para o seu celeiro.
awarchi-rule-again = Se a última semente cair no seu celeiro, jogue de novo.
awarchi-rule-win = A partida acaba assim que um lado fica vazio. Vence o celeiro mais cheio.
awarchi-and-kalah = No Awarchi, você semeia nos dois celeiros, joga no máximo duas vezes, captura nos dois lados, e as sobras não são de ninguém. No Kalah, você pula o celeiro do rival, joga de novo sem limite, só captura no seu lado e fica com as suas sobras.
kalah-lesson-4 = A última semente dele caiu na sua cova vazia, mas no Kalah só se captura no próprio lado. Semeie a cova 5.
awarchi-lesson-4 = No Awarchi isso vale nos dois lados, então cuidado com suas covas vazias. Semeie a cova 5.
awarchi-lesson-1 = Seu lado é o dos números com moldura. Escolha a cova 3: as sementes caem uma a uma, rumo ao seu celeiro.
awarchi-lesson-2 = A última caiu no celeiro, então você joga de novo. Semeie a cova 1, que termina em uma cova vazia.
awarchi-lesson-3 = Se a última cai em uma cova vazia, captura as da frente. Agora observe o computador.
awarchi-lesson-end = A partida acaba quando um lado fica vazio, e vence o celeiro mais cheio. Aponte para uma cova, ou toque e segure, para ver o que ela faria.
awarchi-house-rules-subtitle = Regras da casa · { $opponents }
awarchi-captured =
    { $who ->
        [you] A última caiu em uma cova vazia: você capturou { $beans }
       *[other] A última caiu em uma cova vazia: { $who } capturou { $beans }
    }
awarchi-extra-move =
    { $who ->
        [you] A última caiu no celeiro: você joga de novo
       *[other] A última caiu no celeiro: { $who } joga de novo
    }
awarchi-move-limit = No celeiro de novo, mas o limite é de duas jogadas por vez
kalah-rule-win = A partida acaba assim que um lado fica vazio, e as sementes do outro vão para o dono dele. Vence o celeiro mais cheio.

awarchi-preview-capture = Termina em uma cova vazia: captura { $beans }
awarchi-preview-again = Termina no seu celeiro: jogue de novo
awarchi-preview-limit = Termina no seu celeiro, mas o limite é de duas jogadas

awarchi-no-perfect = O Perfeito joga com 3 sementes por cova, ou com 4 nas regras originais do Awarchi ou do Kalah.
awarchi-beans-a-hole = Sementes/cova
awarchi-rules = Regras
awarchi-sow-far-home = Semear no celeiro do rival
awarchi-two-move-limit = Até duas jogadas por vez
awarchi-far-capture = Capturar nos dois lados
awarchi-empty-capture = Capturar sem nada em frente
awarchi-count-leftovers = As sobras vão para o dono do lado
awarchi-house-rules = Regras da casa
