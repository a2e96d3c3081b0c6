# shellcheck shell=sh disable=SC2034,SC2154
# The launcher's part for --engine spark in a checkout: builds the module if need be, and sets "classes".

module=$home/spark
jar=$module/target/samovar-spark.jar

is_module_fresh() {
  [ -f "$jar" ] && [ -f "$module/target/built" ] &&
    [ -z "$(find "$module/src/main" "$module/pom.xml" "$app/samovar.jar" -newer "$module/target/built")" ]
}

build_module() {
  echo "samovar: building the Spark engine, which takes a moment" >&2
  touch "$module/target/next"
  rm -rf "$module/target/home/jars"
  if ! (cd "$home" && mvn -B -q install:install-file "-Dfile=$app/samovar.jar" -DpomFile=pom.xml &&
    mvn -B -q -f spark/pom.xml -Dmaven.test.skip package) >"$module/target/log" 2>&1; then
    cat "$module/target/log" >&2
    echo "samovar: the build of the Spark engine failed." >&2
    exit 2
  fi
  mv "$module/target/next" "$module/target/built"
}

if ! is_module_fresh; then
  mkdir -p "$module/target"
  (
    lock
    is_module_fresh || build_module
  ) 9>"$module/target/lock" </dev/null
fi
classes=${HADOOP_CONF_DIR:+$HADOOP_CONF_DIR:}${SPARK_HOME:-$module/target/home}/jars/*:$jar
