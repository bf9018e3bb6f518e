pack-more-problems = { $problem } Em Temas, “Testar” mostra mais { $more }.

keys-reserved = { $key } controla os menus, então não pode ter outra função.

pack-not-watched = Mudanças nos arquivos do tema só vão aparecer quando ele for escolhido de novo: { $why }.

pack-installed = O tema { $id } foi instalado.
pack-dialog-title = Escolha o .zip de um tema, ou o pack.ron dele
pack-dialog-filter = Temas

clipboard-refused-copy = Nada foi copiado: a área de transferência recusou. { $why }
clipboard-empty = Não há texto na área de transferência.
clipboard-refused-paste = Não foi possível ler a área de transferência. { $why }

pack-not-kept = Você já pode usá-lo, mas { $why }.
pictures-coming = As imagens ainda estão carregando…

chart-sum-came =
    { $count ->
        [0] O { $sum } saiu { $count } vezes; esperado: { $expected }
        [one] O { $sum } saiu { $count } vez; esperado: { $expected }
       *[other] O { $sum } saiu { $count } vezes; esperado: { $expected }
    }

quoted = “{ $words }”
switch-on = Sim
switch-off = Não
row-spoken = { $label }: { $value }

dialog-close = Fechar

app-title = Pips & Pebbles

action-roll = Rolar
action-pass = Passar, no Skunk
action-fast = Rápido, no Dicegame
action-hint = Dica
action-chances = Mostrar as chances
action-undo = Desfazer
action-redo = Refazer
action-help = Regras
action-sound = Som
action-speed = Ritmo
action-fullscreen = Tela cheia

key-name-space = Espaço
key-name-enter = Enter
key-name-esc = Esc
key-name-tab = Tab
key-name-backspace = Backsp.
key-name-up = Cima
key-name-down = Baixo
key-name-left = Esq.
key-name-right = Dir.
key-name-start = Start
key-name-select = Select
