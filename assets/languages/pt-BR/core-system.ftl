system-not-found = arquivo ou pasta inexistente
system-permission-denied = permissão negada
system-storage-full = não há espaço no disco
system-read-only = o disco é somente leitura
system-quota-exceeded = a cota de disco foi excedida
system-file-too-large = o arquivo é grande demais
system-is-a-folder = é uma pasta
system-not-a-folder = não é uma pasta

system-line-failed = erro de rede: { $why }
system-connection-refused = conexão recusada
system-connection-reset = o outro lado cortou a conexão
system-timed-out = o tempo de espera acabou
system-host-unreachable = o servidor está inacessível
system-network-unreachable = a rede está inacessível
