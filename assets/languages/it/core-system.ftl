system-not-found = file o cartella inesistente
system-permission-denied = permesso negato
system-storage-full = spazio esaurito sul disco
system-read-only = il disco è di sola lettura
system-quota-exceeded = quota del disco superata
system-file-too-large = il file è troppo grande
system-is-a-folder = è una cartella
system-not-a-folder = non è una cartella

system-line-failed = errore di rete: { $why }
system-connection-refused = connessione rifiutata
system-connection-reset = connessione interrotta dall'altra parte
system-timed-out = tempo di attesa scaduto
system-host-unreachable = il server non è raggiungibile
system-network-unreachable = la rete non è raggiungibile
