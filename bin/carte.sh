#!/bin/sh
# Stands in for Kettle's carte.sh; docs/migrating.md has the details.
exec "$(dirname "$(readlink -f "$0")")/samovar" carte "$@"
