# shellcheck shell=sh disable=SC2034,SC2154
# The launcher's part for a checkout: builds it if the sources have changed, and sets "app" to the jar's folder.

builds=$home/target/launcher

# Each build has a folder of its own, so a new one never pulls the jar from under a running job.
# The file "current" names the newest, and is as old as the start of that build.
is_fresh() {
  [ -f "$builds/current" ] && read -r build <"$builds/current" && [ -f "$builds/$build/samovar.jar" ] &&
    [ -z "$(find "$home/src/main" "$home/pom.xml" "$home/samovar" -newer "$builds/current")" ]
}

build() {
  echo "samovar: building, which takes a moment" >&2
  new=build-$(date +%Y%m%d%H%M%S)-$$
  echo "$new" >"$builds/next"
  rm -rf "$builds/maven/lib"
  if ! (cd "$home" && mvn -B -q -Dmaven.test.skip -DskipArchives "-Dbuild.folder=$builds/maven" package) \
    >"$builds/log" 2>&1; then
    cat "$builds/log" >&2
    echo "samovar: the build failed. It needs JDK 17 or later and Maven." >&2
    exit 2
  fi
  mkdir "$builds/$new"
  mv "$builds/maven/samovar.jar" "$builds/maven/lib" "$builds/$new/"
  mv "$builds/next" "$builds/current"
  # shellcheck disable=SC2012 # The names are ours.
  ls -d "$builds"/build-* | sort -r | tail -n +4 | while read -r old; do rm -rf "$old"; done
}

if ! is_fresh; then
  mkdir -p "$builds"
  (
    lock
    is_fresh || build
  ) 9>"$builds/lock" </dev/null
  read -r build <"$builds/current"
fi
app=$builds/$build
