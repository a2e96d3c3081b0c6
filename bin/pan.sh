#!/bin/sh
# Stands in for Kettle's pan.sh; docs/migrating.md has the details.
exec "$(dirname "$(readlink -f "$0")")/samovar" pan "$@"
