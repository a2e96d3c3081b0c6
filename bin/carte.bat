@echo off
rem Stands in for Kettle's carte.bat; docs/migrating.md has the details.
setlocal
set "JAVA_OPTS=%OPT% %PENTAHO_DI_JAVA_OPTIONS% %JAVA_OPTS%"
call "%~dp0samovar.bat" carte %*
exit /b %ERRORLEVEL%
