@echo off
rem Starts Trece. JAVA_HOME chooses the JVM and JAVA_OPTS adds to its options.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"

rem Java 8 cannot read options from a file, and has to start in order to say that it is too old.
set "options="
for /f "usebackq eol=#" %%o in ("%~dp0..\lib\jvm.options") do call set "options=%%options%% %%o"

rem Trece keeps the classes of modules that it has compiled there.
if not defined TRECE_CACHE if defined LOCALAPPDATA set "TRECE_CACHE=%LOCALAPPDATA%\Trece\cache"

if defined JAVA_HOME if not exist "%java%.exe" goto no_java
"%java%" %options% %JAVA_OPTS% -jar "%~dp0..\lib\trece.jar" %*
if %ERRORLEVEL% equ 9009 goto no_java
exit /b %ERRORLEVEL%

:no_java
echo trece: Java 17 or later is needed; install it, or set JAVA_HOME to its folder 1>&2
exit /b 1
