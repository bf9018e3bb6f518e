system-not-found = そのようなファイルやディレクトリはありません
system-permission-denied = 許可がありません
system-storage-full = デバイスに空き領域がありません
system-read-only = 読み込み専用ファイルシステムです
system-quota-exceeded = ディスク使用量制限を超過しました
system-file-too-large = ファイルが大きすぎます
system-is-a-folder = ディレクトリです
system-not-a-folder = ディレクトリではありません

system-line-failed = 入出力エラー：{ $why }
system-connection-refused = 接続を拒否されました
system-connection-reset = 接続が相手からリセットされました
system-timed-out = 接続がタイムアウトしました
system-host-unreachable = ホストへの経路がありません
system-network-unreachable = ネットワークに届きません
