@echo off
rem Starts Trece. JAVA_HOME chooses the JVM and JAVA_OPTS adds to its options.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" "@%~dp0..\lib\jvm.options" %JAVA_OPTS% -jar "%~dp0..\lib\trece.jar" %*
if %ERRORLEVEL% equ 9009 echo trece: Java 17 or later is needed; install it, or set JAVA_HOME to its folder 1>&2
exit /b %ERRORLEVEL%
