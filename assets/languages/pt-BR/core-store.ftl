speed-name-normal = Normal
speed-name-fast = Rápido
speed-name-instant = Imediato

saving-failed = Não foi possível salvar: { $why }. Você pode continuar jogando.
saving-stopped = o salvamento parou de repente
saving-blocked = o arquivo que está lá não pode ser lido nem movido
saving-no-home = não há pasta pessoal; indique uma pasta com --data-dir
saving-not-a-folder = { $folder } não é uma pasta
saving-other-copy = Outra cópia do jogo tinha salvado uma partida de { $title }.
saving-other-cup = Outra cópia do jogo tinha salvado uma copa.
records-not-reset = Não foi possível zerar o histórico: { $file }: { $why }.
records-no-such-game = essa partida não está no histórico
records-game-missing = { $file } não existe ou não pode ser lido
import-too-many-seats =
    { $count ->
        [one] Um aparelho guarda no máximo { $most } partidas a distância, então { $count } lugar não foi importado.
       *[other] Um aparelho guarda no máximo { $most } partidas a distância, então { $count } lugares não foram importados.
    }

file-unreadable = Não foi possível ler { $file }: { $why }.
file-wrong-game = { $file } contém uma partida de { $found }, não de { $game }.
settings-mended = Foi preciso consertar { $file }: { $faults }.
progress-bad-rows = Linhas de { $file } ignoradas por estarem ilegíveis: { $count }. O problema da primeira: { $why }.
file-kept = { $trouble } Ele foi mantido como { $place }.
file-left = { $trouble } Ele ficou como estava.
file-more-troubles = Há mais arquivos com problemas. Os que foram movidos estão em { $folder }.

file-empty = está vazio
file-not-text = não é texto, ou é UTF-16 sem marca de ordem de bytes
file-not-plain = não é um arquivo comum
file-too-large = passa do limite de { $kibibytes } KiB
file-too-deep = passa do limite de { $most } níveis de aninhamento
file-fault = linha { $line }, coluna { $column }: { $fault }
fault-cut-short = o arquivo termina cedo demais
fault-expected-mark = aqui se espera `{ $mark }`
fault-expected-switch = aqui se espera true ou false
fault-expected-whole-number = aqui se espera um número inteiro
fault-expected-number = aqui se espera um número
fault-out-of-range = o número é grande ou pequeno demais
fault-wrong-length = a lista tem o tamanho errado ({ $found })
fault-missing-field = falta `{ $field }`
fault-repeated-field = `{ $field }` aparece duas vezes
fault-unknown-name = `{ $name }` não é nenhum destes: { $known }
fault-trailing-text = há mais texto depois do parêntese final
fault-unexpected = o que está escrito aqui está fora de lugar
file-format-zero = não existe formato 0
file-format-newer = está no formato { $format }, de uma versão mais nova do jogo
file-bad-date = uma data se escreve como 2026-12-25T18:30:00Z, não { $date }
file-impossible-game = a partida { $number } dele é impossível
file-unfinished-game = a partida que ele contém não acabou
file-no-such-puzzle = não há desafio de { $game } em { $date }
file-mistake-after-end = um dos erros dele está em uma partida que já acabou
cup-needs-entrants = uma copa tem de dois a quatro jogadores, e um deve ser uma pessoa
cup-rival-twice = cada rival só pode entrar uma vez
cup-impossible = as partidas e os resultados não batem
settings-none = não contém opções

settings-must-be = { $field } deve ser { $expected }
settings-unknown = não existe a opção { $field }
settings-more = e mais { $more }
settings-expected-switch = true ou false
settings-expected-level = um número de { $least } a { $most }
settings-expected-names = uma lista de até três nomes
settings-expected-pack = um nome ou caminho
settings-expected-text = uma única linha de texto
settings-expected-keys = um mapa de ações e teclas
settings-expected-games = uma lista de jogos
settings-expected-computer = um jogador automático de { $game }
settings-expected-seats = dois jogadores de { $game }

share-none = não há partida compartilhada no texto: ela começa com “{ $start }”
share-cut-short = a partida compartilhada está incompleta: copie tudo
share-garbled = a partida compartilhada está corrompida: há um caractere errado, faltando ou sobrando
share-too-long = o texto passa de 1 MiB, longo demais para uma partida compartilhada
share-newer = a partida compartilhada está no formato { $format }, de uma versão mais nova do jogo
share-impossible = a partida compartilhada é impossível: { $why }
share-no-moves = ela termina antes das jogadas
share-out-of-range = { $number } está fora dos limites
share-too-late = a data passa do ano 9999

export-unreadable = não foi possível ler { $name }: { $why }
export-left-out = A exportação deixa de fora { $name }: { $why }.
import-bad-file = não foi possível ler o { $name } dele: { $why }
backup-not-a-zip = não é um zip, ou está incompleto
backup-not-ours = não é uma exportação do Pips & Pebbles
backup-too-large = o total passa do limite de { $megabytes } MB
backup-no-room = com isso, a exportação passaria do limite de { $megabytes } MB
import-language-differs = O idioma { $code } não foi importado, pois você já tem outro com esse código aqui.
import-language-failed = O idioma { $code } não foi importado: { $why }.
import-language-in-browser = O idioma { $code } não foi importado: seus próprios idiomas só funcionam na versão para desktop.
import-done =
    Importação: { $games ->
        [0] nenhuma nova partida concluída
        [one] { $games } partida concluída
       *[other] { $games } partidas concluídas
    }{ $saves ->
        [0] .
       *[other] , e { $saves } em andamento.
    }
import-set-aside =
    { $count ->
        [one] Uma partida em andamento ficou de lado, pois você já tem outra aqui.
       *[other] { $count } partidas em andamento ficaram de lado, pois você já tem outras aqui.
    }
import-cut-short = Não foi possível gravar o resto: guarde o arquivo e importe de novo.

browser-storage-full = o armazenamento do navegador está cheio
browser-storage-blocked = o armazenamento do navegador está bloqueado
browser-storage-off = o armazenamento do navegador está desativado
browser-storage-unreachable = o armazenamento do navegador está inacessível
browser-storage-silent = o armazenamento do navegador não responde
browser-storage-gave-up = o armazenamento do navegador cancelou a operação
browser-storage-newer = o armazenamento do navegador é de uma versão mais nova do jogo
browser-storage-failed = o armazenamento do navegador falhou ({ $name }: { $why })
browser-pack-not-kept = o tema { $name } não pode ser mantido para a próxima vez: { $why }
browser-pack-not-removed = O tema { $name } estará de volta na próxima vez: { $why }.
browser-file-kept = { $trouble } Ele ficou de lado e entra em qualquer exportação dos seus dados.
browser-more-troubles = Há mais arquivos com problemas. Os que ficaram de lado entram na exportação dos seus dados.
browser-pack-unreadable = não foi possível ler o tema { $name }: { $why }
browser-pack-missing = este navegador não tem nenhum tema chamado { $name }
import-studies =
    { $count ->
        [one] { $count } estudo foi adicionado.
       *[other] { $count } estudos foram adicionados.
    }
