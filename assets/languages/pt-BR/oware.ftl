oware-tagline = Deu duas ou três, são suas.
oware-summary = O mancala dos torneios. Semeie pelas doze covas e termine na outra fileira somando 2 ou 3 para capturar. Vence o primeiro celeiro com 25 sementes.
oware-credit = Jogo tradicional da África Ocidental, com as regras abapa
oware-levels = O nível diz quantas jogadas ele prevê, contando só as sementes no celeiro. O Mestre avalia também o tabuleiro.
oware-rule-sow = Pegue todas as sementes de uma das suas seis covas e semeie no sentido anti-horário, uma por cova. Nunca se semeia nos celeiros, e com doze ou mais pula-se a cova de origem.
oware-rule-capture = Se a última semente completar 2 ou 3 em uma cova da outra fileira, você captura essa cova e as anteriores da mesma fileira, enquanto tiverem 2 ou 3.
oware-rule-mercy = Deixe uma jogada para o rival. Uma jogada que capturaria a fileira toda não captura nada, e uma fileira vazia precisa ser alimentada.
oware-rule-win = A partida acaba quando um celeiro tem mais da metade das sementes. Cada um recolhe a própria fileira, e vence o celeiro mais cheio.
oware-rule-endings = Também acaba se não der para alimentar uma fileira vazia, se uma posição com sementes nas duas fileiras se repetir e após 100 jogadas sem captura.
oware-style =
    { $rung ->
        [0] Pega o máximo de uma vez e nunca olha a sua resposta.
        [1] Protege cada semente e só captura por acaso.
        [2] Vê sua resposta e mais uma jogada. Arme uma cilada mais longa.
        [3] Calcula, mas não resiste a uma captura. Ofereça uma pequena.
       *[4] Não tem manias. Acumule em uma cova e não erre.
    }

oware-lesson-1 = Sua fileira é a dos números com moldura. Escolha a cova 4: as sementes caem uma a uma, pulam o seu celeiro e entram na outra fileira.
oware-lesson-2 = A última semente captura se completar 2 ou 3 na outra fileira. Sua cova 2 só tem uma, então observe o computador.
oware-lesson-3 = A captura volta pela fileira enquanto as covas tiverem 2 ou 3. Semeie a cova 6 e leve três em cadeia.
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
oware-grand-slam = Um grand slam levaria a fileira toda, então não leva nada
oware-must-feed =
    { $who ->
        [you] A outra fileira está vazia: você precisa semear nela
       *[other] Há uma fileira vazia: { $who } precisa semear nela
    }
oware-majority =
    { $who ->
        [you] Você tem mais da metade das sementes: fim da partida
       *[other] { $who } tem mais da metade das sementes: fim da partida
    }
oware-starved =
    { $who ->
        [you] Sua fileira está vazia e não pode ser alimentada: fim da partida
       *[other] A fileira de { $who } está vazia e não pode ser alimentada: fim da partida
    }
oware-recurred = Esta posição já apareceu: fim da partida
oware-stalled = Cem jogadas sem captura: fim da partida
oware-preview-capture =
    { $holes ->
        [one] Completa { $beans } e captura
       *[other] Captura { $holes } covas em cadeia: { $beans } no total
    }
oware-preview-grand-slam = Grand slam: não captura nada

oware-note-chain = A captura volta pela outra fileira, enquanto cada cova tiver 2 ou 3.
oware-note-skip = Doze sementes ou mais dão a volta no tabuleiro. Elas pulam a cova de origem, que fica vazia.
oware-note-grand-slam = Uma jogada que capturaria todas as sementes da outra fileira é um grand slam. Ela é permitida, mas não captura nada.
oware-note-feed = Quando uma fileira está vazia, o outro jogador precisa escolher uma cova que semeie nela.
oware-note-majority = Ninguém alcança um celeiro com mais da metade das sementes, então a partida acaba. Cada um recolhe a própria fileira.
oware-note-starved = Se nenhuma cova chega à fileira vazia, a partida acaba, e as sobras vão para o dono da fileira em que estão.
oware-note-recurred = Quando a mesma posição volta, a partida não teria fim. Então ela para, e cada um recolhe a própria fileira.
oware-note-stalled = Após 100 jogadas sem captura, a partida para, e cada um recolhe a própria fileira.
