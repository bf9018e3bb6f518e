about-title = Sobre
about-thanks = Jogos da época dos micros, refeitos com gratidão a quem os escreveu.
about-small-print = Pips & Pebbles { $version }, sob a licença MIT. Feito com Bevy, egui e Kira. As fontes estão sob a SIL Open Font License.
about-done = OK

award-earned = { $title } · obtido

data-title = Seus dados
data-note = Um só arquivo guarda suas opções, partidas, histórico, temas e idiomas. Importe em qualquer aparelho, e ele se soma ao que já estiver lá.
data-note-browser = O navegador pode apagar os dados de um site; o Safari faz isso após uma semana sem visita. Exporte os seus para não perdê-los.
data-with-seats = Incluir meus lugares (partidas a distância)
data-with-seats-note = Quem tiver uma exportação assim pode jogar no seu lugar.
data-export = Exportar…
data-import = Importar…
data-importing = Importando: { $share }. Não feche o jogo.
data-dialog-filter = Exportações do Pips & Pebbles
data-not-exported = Nada foi exportado: { $why }.
data-not-imported = Nada foi importado de { $name }: { $why }.

keys-title = Teclas
keys-note = Escolha uma ação e aperte a nova tecla. Espaço, Enter, Esc, Tab, setas e números mantêm suas funções.
keys-press = Aperte a tecla…
keys-usual = Usar as teclas padrão

lab-title = Laboratório
lab-duel = Duelo
lab-game = Jogo
lab-finding = É com esta frequência que “{ $first }” vence “{ $second }”. Partidas jogadas: { $games }. A taxa real fica entre { $low }% e { $high }%, com 95% de confiança.
lab-finding-with-draws = { $finding } Empates: { $draws }.
lab-again = Repetir
lab-first-seat = Lugar 1
lab-second-seat = Lugar 2
lab-first-rolls = Rolagens do 1
lab-second-rolls = Rolagens do 2
lab-first-hold = O 1 passa com
lab-second-hold = O 2 passa com

launcher-subtitle = Joguinhos de coragem e cálculo
records-title = Histórico
packs-title = Temas
settings-title = Opções
card-continue = Continuar · { $standing }
card-won = Venceu { $won } de { $played }
card-played = Jogou { $played }
card-new = Novo
card-spoken = { $title }. { $tagline } { $status }
card-set-up = Nova partida de { $game }…
launcher-more-games = +{ $count }
group-contests = Desafios
group-learn = Aprender
group-options = Opções
group-rivals-note = Cinco para vencer em cada jogo
group-cup-note = Todos os jogos em sequência
cup-continue = Continuar
group-records-note = Resultados e análises
group-lab-note = Teste estratégias
group-packs-note = Mude o visual

packs-add = Adicionar…
packs-check = Testar
packs-remove = Remover…
remove-pack-title = Remover { $name }?
remove-pack-text = Este navegador vai esquecer o tema. Você pode adicionar o zip de novo quando quiser.
remove-pack-yes = Remover
pack-report-checking = Testando cada arquivo…
pack-report-count =
    { $count ->
        [0] O tema não tem problemas.
        [one] O tema tem { $count } problema.
       *[other] O tema tem { $count } problemas.
    }
packs-drop = Você também pode soltar aqui o zip de um tema.
packs-in-use = { $name } · em uso
pack-name-parlour = Salão
pack-about-parlour = Uma mesa de jogo sob a luminária: feltro, nogueira, marfim e barro.
pack-name-pocket = Bolso
pack-about-pocket = O LCD verde-acinzentado de uma calculadora: imagens de um bit e bipes.
pack-name-textmode = Modo texto
pack-about-textmode = Dezesseis cores e som de chip, no estilo do Commodore 128 e do DOS.
pack-name-high-contrast = Alto contraste
pack-about-high-contrast = O Salão em branco e amarelo sobre preto, com contornos grossos e mesas lisas.

language-title = Idioma
language-note = As traduções foram feitas por um modelo de linguagem e podem ter erros. A página do manual sobre idiomas mostra como enviar uma correção.
language-of-system = O do sistema
language-unknown = Não existe o idioma “{ $code }”, então o jogo fica em inglês.
language-faulty = { $problem } Quando uma mensagem não pode ser lida, ela aparece em inglês.

paste-title = Colar partida
paste-note = Toda análise tem um botão Copiar, que transforma a partida em um texto curto.
paste-field = Partida
paste-hint = Cole aqui
paste-clipboard = Colar o texto copiado
open-review = Analisar
paste-refused = Não foi possível ler: { $why }.

pause-title = Pausa
pause-resume = Retomar
pause-chances = Mostrar as chances
pause-restart = Reiniciar
quit = Sair
pause-saved = A partida é salva a cada jogada.
rules-title = Como jogar { $game }
rules-done = Entendi
rules-lesson = Fazer a lição

offer-title = Conhece { $game }?
offer-text = { $summary } Aprenda na mesa, em cerca de um minuto.
offer-teach = Me ensine
offer-play = Só jogar
quit-title = Quer mesmo sair?
quit-text = As partidas em andamento esperam por você.
quit-stay = Ficar
replace-title = Substituir sua partida?
replace-text = Você tem uma partida de { $game } em andamento. Esta ficaria no lugar dela.
replace-keep = Manter
replace-start = Substituir
losing-pass-title = Passar e perder?
losing-pass-text = Você continuaria atrás, sem outra vez para jogar. Só dá para vencer rolando.
losing-pass-no = Continuar
losing-pass-yes = Vou passar
last-place-pass-title = Passar e ficar em último?
last-place-pass-text = Você ficaria atrás de todos, sem outra vez para jogar. A última posição não vale pontos na copa.
chances-question-title = Mostrar as chances?
chances-question-text = Ver as chances conta como ajuda, então esta partida não valeria medalha.
chances-question-no = Jogar pela medalha
import-unfinished-title = Importação interrompida
import-unfinished-text = Só parte do arquivo foi importada. Importe o mesmo arquivo de novo para obter o resto. Nada será duplicado.
import-unfinished-later = Agora não
reset-no = Manter
reset-yes = Zerar
reset-records-title = Zerar o histórico?
reset-records-text = Partidas concluídas, estatísticas, recordes e prêmios recomeçam do zero.
reset-scores-title = Zerar os recordes?
reset-scores-text = O resto do histórico fica.

records-awards = Prêmios
records-paste = Colar partida…
records-reset = Zerar…
records-results = Placar
records-empty = Termine uma partida de { $game }, e ela aparece aqui.
records-none-counted = Nenhuma partida conta aqui ainda. Não contam as da copa nem as que não foram jogadas desde o início.
records-against = Contra
records-played = Jogos
records-won = Vit.
records-streak = Série
records-best = Máx.
records-streak-note = Série conta suas vitórias seguidas até agora. Máx. é a sua série mais longa.
records-dice = Os dados são honestos?
records-dice-note = As linhas marcam o esperado com dados honestos.
progress-in-chances = Chance de vencer, em %, perdida por erros em cada partida.
progress-in-wins = Vitórias certas desperdiçadas em cada partida.
progress-in-beans = Sementes perdidas por erros em cada partida (estimativa, somando todas as jogadas).
records-progress = Progresso
records-progress-empty = Após duas partidas, o gráfico dos seus erros aparece aqui.
records-progress-note = { $unit } A linha grossa é a média das últimas { $games }. Quanto menor, melhor.
records-progress-spoken = De uma média de { $from } para { $to }
records-recent = Últimas partidas
records-recent-note = Escolha uma para analisar.
records-assisted = com ajuda
records-not-counted = não conta
records-in-cup = copa
records-computers = O computador
headline =
    { $outcome ->
        [drawn] Empate { $scores }
        [won] Vitória { $scores }
        [lost] Derrota { $scores }
       *[named] Vitória de { $names } { $scores }
    }
headline-against =
    { $outcome ->
        [drawn] Empate { $scores } contra { $level }
        [won] Vitória { $scores } contra { $level }
        [lost] Derrota { $scores } contra { $level }
       *[named] Vitória de { $names } { $scores } contra { $level }
    }

result-again = Jogar de novo
result-reviewing = Revendo as jogadas…
result-back = Voltar ao resultado
result-no-medal = Esta partida não vale medalha, pois houve dica, jogada desfeita ou exibição das chances.
result-cup-points = Pontos na copa: { $points }

settings-sound = Som
settings-effects = Efeitos
settings-music = Música
settings-speed = Ritmo
settings-reduced-motion = Menos animações
settings-vibration = Vibração
settings-remarks = Falas dos rivais
settings-interface-size = Escala da interface
settings-fullscreen = Tela cheia
settings-pack = Tema
settings-pack-note = Arte e som
settings-data-note = Exportar ou importar
settings-keys-note = Alterar
sound-off = Sem som
sound-on = Com som
speed-now = Ritmo: { $speed }
link-unreadable = Não foi possível abrir a partida do link: { $why }.
packs-open-folder = Abrir pasta
packs-folder-is = O tema está em { $folder }.
remove-pack-text-desktop = O tema sai da lista. Os arquivos vão para aside/packs, na sua pasta de dados.
file-saved = Salvo como { $name }.
file-not-saved = Nada foi salvo: { $why }.
