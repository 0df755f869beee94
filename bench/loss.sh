#!/bin/bash
# Input-to-effect for WebSocket and KCP, side by side, over a link that loses packets in both directions.
# The link joins two network namespaces of its own, which it removes. It needs Linux, root, iproute2 and nftables.
#
#   bench/loss.sh [PERCENT...]     default: 0 5. BOTS (40 a transport) and DURATION (20s) may be set.
set -euo pipefail
cd "$(dirname "$0")/.."

bots=${BOTS:-40} duration=${DURATION:-20s}
server=ninegrid-server-$$ players=ninegrid-players-$$ address=10.77.0.1
work=$(mktemp -d)
(($#)) || set -- 0 5

clean_up() {
	for job in $(jobs -p); do kill "$job" 2>/dev/null || true; done
	wait
	ip netns delete "$server" 2>/dev/null || true
	ip netns delete "$players" 2>/dev/null || true
	rm -rf "$work"
}
trap clean_up EXIT

link() {
	ip netns add "$server"
	ip netns add "$players"
	ip -n "$server" link add wire type veth peer name wire netns "$players"
	ip -n "$server" address add "$address/30" dev wire
	ip -n "$players" address add 10.77.0.2/30 dev wire
	ip -n "$server" link set wire up
	ip -n "$players" link set wire up
}

# Packets are dropped as they arrive: TCP would be told of a drop on the way out.
lose() {
	for side in "$server" "$players"; do
		ip netns exec "$side" nft -f - <<-RULES
			flush ruleset
			table ip loss {
				chain arriving {
					type filter hook input priority 0
					numgen random mod 100 < $1 drop
				}
			}
		RULES
	done
}

serve() {
	ip netns exec "$server" "$work/ninegrid" serve --listen "$address:7350" --udp-listen "$address:7351" \
		--guests --connections-per-address 1000 --data "$work/data" --log-level warn >"$work/out" &
	for _ in $(seq 300); do
		grep -q running "$work/out" && return
		sleep 0.1
	done
	echo "the server did not start" >&2
	return 1
}

measure() {
	local runs=()
	for transport in ws kcp; do
		ip netns exec "$players" "$work/ninegrid" bots --url "ws://$address:7350/ws" --transport "$transport" --prefix "$transport" \
			--count "$bots" --duration "$duration" --inputs-per-second 5 >"$work/$transport" &
		runs+=($!)
	done
	for run in "${runs[@]}"; do wait "$run"; done
	for transport in ws kcp; do
		printf '%2d%% loss  %-3s  %s\n' "$1" "$transport" "$(sed -n 's/^input to effect *//p' "$work/$transport")"
	done
}

go build -o "$work/ninegrid" ./cmd/ninegrid
link
serve
for percent in "$@"; do
	lose "$percent"
	measure "$percent"
done
