oware-tagline = Deu duas ou três, são suas.
oware-summary = O mancala dos torneios. Semeie pelas doze covas e termine no outro lado somando 2 ou 3 para capturar. Vence o primeiro celeiro com 25 sementes.
oware-credit = Jogo tradicional da África Ocidental, com as regras abapa
oware-levels = O nível diz quantas jogadas ele prevê, contando só as sementes no celeiro. O Mestre avalia também o tabuleiro.
oware-rule-sow = Pegue todas as sementes de uma das suas seis covas e semeie no sentido anti-horário, uma por cova. Nunca se semeia nos celeiros, e com doze ou mais pula-se a cova de origem.
oware-rule-capture = Se a última semente completar 2 ou 3 em uma cova do outro lado, você captura essa cova e as anteriores do mesmo lado, enquanto tiverem 2 ou 3.
oware-rule-mercy = Deixe uma jogada para o rival. Uma jogada que capturaria o lado todo não captura nada, e se o lado dele estiver vazio, você precisa semear nele.
oware-rule-win = A partida acaba quando um celeiro tem mais da metade das sementes. Cada um recolhe as sementes do seu lado, e vence o celeiro mais cheio.
oware-rule-endings = Também acaba se nenhuma jogada chegar a um lado vazio, se uma posição com sementes nos dois lados se repetir e após 100 jogadas sem captura.
oware-style =
    { $rung ->
        [0] Pega o máximo de uma vez e nunca olha a sua resposta.
        [1] Protege cada semente e só captura por acaso.
        [2] Vê sua resposta e mais uma jogada. Arme uma cilada mais longa.
        [3] Calcula, mas não resiste a uma captura. Ofereça uma pequena.
       *[4] Não tem ponto fraco. Acumule em uma cova e não erre.
    }

oware-lesson-1 = Seu lado é o dos números com moldura. Escolha a cova 4: as sementes caem uma a uma, pulam o seu celeiro e entram no outro lado.
oware-lesson-2 = A última semente captura se completar 2 ou 3 no outro lado. Sua cova 2 só tem uma, então observe o computador.
oware-lesson-3 = A captura volta pelo lado enquanto as covas tiverem 2 ou 3. Semeie a cova 6 e leve três em cadeia.
oware-lesson-end = As covas com 1 ou 2 sementes são as que correm perigo. Vence o primeiro celeiro com 25. Aponte para uma cova, ou toque e segure, para ver o que ela faria.

oware-captured =
    { $who ->
        [you]
            { $holes ->
                [one] A última completou { $beans }: você capturou a cova
               *[other] Cadeia de { $holes } covas: você capturou { $beans }
            }
       *[other]
            { $holes ->
                [one] A última completou { $beans }: { $who } capturou a cova
               *[other] Cadeia de { $holes } covas: { $who } capturou { $beans }
            }
    }
oware-skipped = As sementes pulam a cova de origem
oware-grand-slam = Isso capturaria o lado todo, então não captura nada
oware-must-feed =
    { $who ->
        [you] O outro lado está vazio: você precisa semear nele
       *[other] Há um lado vazio: { $who } precisa semear nele
    }
oware-majority =
    { $who ->
        [you] Você tem mais da metade das sementes: fim da partida
       *[other] { $who } tem mais da metade das sementes: fim da partida
    }
oware-starved =
    { $who ->
        [you] Seu lado está vazio e nada chega até ele: fim da partida
       *[other] O lado de { $who } está vazio e nada chega até ele: fim da partida
    }
oware-recurred = Esta posição já apareceu: fim da partida
oware-stalled = Cem jogadas sem captura: fim da partida
oware-preview-capture =
    { $holes ->
        [one] Completa { $beans } e captura
       *[other] Captura { $holes } covas em cadeia: { $beans } no total
    }
oware-preview-grand-slam = Levaria tudo: não captura nada

oware-note-chain = A captura volta pelo outro lado, enquanto cada cova tiver 2 ou 3.
oware-note-skip = Doze sementes ou mais dão a volta no tabuleiro. Elas pulam a cova de origem, que fica vazia.
oware-note-grand-slam = Uma jogada que capturaria todas as sementes do outro lado é um grand slam. Ela é permitida, mas não captura nada.
oware-note-feed = Quando um lado está vazio, o outro jogador precisa escolher uma cova que semeie nele.
oware-note-majority = Ninguém alcança um celeiro com mais da metade das sementes, então a partida acaba. Cada um recolhe as sementes do seu lado.
oware-note-starved = Se nenhuma cova chega ao lado vazio, a partida acaba, e as sobras vão para o dono do lado em que estão.
oware-note-recurred = Quando a mesma posição volta, a partida não teria fim. Então ela para, e cada um recolhe as sementes do seu lado.
oware-note-stalled = Após 100 jogadas sem captura, a partida para, e cada um recolhe as sementes do seu lado.
