# Starts PostgreSQL as hosted databases are: the client owns its databases, is no superuser, and goes through PgBouncer
# in transaction mode. Sets $hosted_database to its URL, and removes it all when the calling script exits.

postgres_bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
postgres_home=$(mktemp -d)
chown postgres "$postgres_home"

as_postgres() { (cd "$postgres_home" && runuser -u postgres -- "$@"); }
free_port() { node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { console.log(String(s.address().port)); s.close(); })"; }

stop_hosted_database() {
  if [ -f "$postgres_home/pgbouncer.pid" ]; then kill "$(cat "$postgres_home/pgbouncer.pid")" || true; fi
  as_postgres "$postgres_bin/pg_ctl" stop --silent --pgdata=data --mode=immediate || true
  rm -rf "$postgres_home"
}
trap stop_hosted_database EXIT

postgres_port=$(free_port)
password=$(openssl rand -hex 16)
as_postgres "$postgres_bin/initdb" --pgdata=data --encoding=UTF8 --locale=C.UTF-8 \
  --auth-local=peer --auth-host=scram-sha-256 >/dev/null
as_postgres "$postgres_bin/pg_ctl" start --silent --pgdata=data --log=postgres.log \
  --options="-p $postgres_port -k $postgres_home -c listen_addresses=127.0.0.1 -c max_connections=300"
as_postgres "$postgres_bin/psql" --quiet --host="$postgres_home" --port="$postgres_port" \
  --command="create role daftar login createdb nosuperuser password '$password'" \
  --command='create database daftar owner daftar'

bouncer_port=$(free_port)
echo "\"daftar\" \"$password\"" >"$postgres_home/users.txt"
cat >"$postgres_home/pgbouncer.ini" <<INI
[databases]
* = host=127.0.0.1 port=$postgres_port

[pgbouncer]
listen_addr = 127.0.0.1
listen_port = $bouncer_port
unix_socket_dir = $postgres_home
pool_mode = transaction
; Each transaction gets another connection, so that any reliance on session state shows.
server_round_robin = 1
max_client_conn = 500
auth_type = scram-sha-256
auth_file = $postgres_home/users.txt
logfile = $postgres_home/pgbouncer.log
pidfile = $postgres_home/pgbouncer.pid
INI
as_postgres /usr/sbin/pgbouncer --daemon --quiet pgbouncer.ini

hosted_database="postgres://daftar:$password@127.0.0.1:$bouncer_port/daftar"
"$postgres_bin/pg_isready" --dbname="$hosted_database" --timeout=30
