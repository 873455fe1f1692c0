@echo off
rem Runs Trece from its checkout on Windows, building it first if it is missing or its sources have changed.
setlocal
set "root=%~dp0"
set "launcher=%root%console-app\target\dist\trece\bin\trece.cmd"
set "built=%root%target\launcher.sources"
set "sources=%TEMP%\trece-sources-%RANDOM%%RANDOM%.txt"

rem cmd cannot compare dates, so this lists the date and size of each source, and compares that with the last build's list.
pushd "%root%"
call :list_sources >"%sources%"
set "stale="
if not exist "%launcher%" set stale=1
if not exist "%built%" set stale=1
if not defined stale fc "%sources%" "%built%" >nul || set stale=1
set status=0
if defined stale call :build
del "%sources%"
popd
if %status% neq 0 exit /b %status%

rem Without "call", cmd passes control to the other script and does not expand the arguments a second time.
"%launcher%" %*

:list_sources
for %%f in (pom.xml) do echo %%~tf %%~zf
for %%m in (vga vm loader roms console-app) do call :list_module %%m
exit /b 0

:list_module
for %%f in (%1\pom.xml) do echo %%~tf %%~zf
for /r %1\src\main %%f in (*) do echo %%~tf %%~zf %%~nxf
exit /b 0

:build
set status=1
set "javac=javac"
if defined JAVA_HOME set "javac=%JAVA_HOME%\bin\javac"
rem Only a compiler of version 17 or later knows that release.
"%javac%" --release 17 --version >nul 2>&1
if errorlevel 1 goto no_tools
echo trece: building... 1>&2
if not exist target mkdir target
if exist "%built%" del "%built%"
call mvn -B -q -Dquick -Dmaven.test.skip -pl console-app -am package <nul >target\launcher.log 2>&1
if errorlevel 9009 goto no_tools
if errorlevel 1 goto build_failed
copy /y "%sources%" "%built%" >nul
set status=0
exit /b 0

:no_tools
echo trece: building needs Maven (mvn) and a JDK of Java 17 or later; JAVA_HOME chooses the JDK 1>&2
exit /b 1

:build_failed
type target\launcher.log 1>&2
echo trece: the build failed 1>&2
exit /b 1
