@echo off
rem Runs Trece from its checkout on Windows, building it first if it is missing or older than its sources.
setlocal
set "root=%~dp0."
set "dist=%~dp0console-app\target\dist\trece"
set "built=%~dp0target\launcher.built"
set "jdk="
if defined JAVA_HOME set "jdk=%JAVA_HOME%\bin\"

if not exist "%built%" goto build
"%jdk%java" -cp "%dist%\lib\trece.jar" trece.app.StaleBuildCheck "%root%" "%built%" >nul 2>&1
if %ERRORLEVEL% equ 0 goto run

:build
rem Only a compiler of version 17 or later knows that release.
"%jdk%javac" --release 17 --version >nul 2>&1
if %ERRORLEVEL% neq 0 goto no_tools
echo trece: building... 1>&2
pushd "%root%"
if not exist target mkdir target
if exist "%built%" del "%built%"
rem This file becomes the build's date, so that a source which is saved during the build is still to be built.
echo started>target\launcher.started
call mvn -B -q -Dquick -Dmaven.test.skip -pl console-app -am package >target\launcher.log 2>&1
set status=%ERRORLEVEL%
popd
if %status% equ 9009 goto no_tools
if %status% neq 0 goto build_failed
move /y "%root%\target\launcher.started" "%built%" >nul

:run
rem Without "call", cmd passes control to the other script and does not expand the arguments a second time.
"%dist%\bin\trece.cmd" %*
exit /b %ERRORLEVEL%

:no_tools
echo trece: building needs Maven (mvn) and a JDK of Java 17 or later; JAVA_HOME chooses the JDK 1>&2
exit /b 1

:build_failed
type "%root%\target\launcher.log" 1>&2
echo trece: the build failed 1>&2
exit /b 1
