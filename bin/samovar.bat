@echo off
rem Runs Samovar from its package, or the jar that "mvn package" builds in a checkout.
setlocal
set "JAR=%~dp0app\samovar.jar"
set "JARS=%~dp0lib"
if not exist "%JAR%" (
  set "JAR=%~dp0..\target\samovar.jar"
  set "JARS=%~dp0..\lib"
)
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
if not exist "%JAR%" (
  echo samovar: build it first, with: mvn package -DskipTests 1>&2
  exit /b 2
)
"%JAVA%" -XX:+IgnoreUnrecognizedVMOptions -XX:MaxRAMPercentage=50 -Dfile.encoding=UTF-8 -Djava.locale.providers=COMPAT,CLDR "-Dsamovar.lib=%JARS%" %JAVA_OPTS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%
