@echo off
rem Starts Salient. Needs only a Java runtime, 17 or later. JAVA_OPTS adds options for the JVM.
setlocal EnableExtensions DisableDelayedExpansion
set "root=%~dp0.."

rem Many people put quotes into JAVA_HOME.
set "java="
for %%j in (java.exe) do set "java=%%~$PATH:j"
if not defined JAVA_HOME goto check
set "java=%JAVA_HOME:"=%\bin\java.exe"
:check
if not defined java goto nojava
if not exist "%java%" goto nojava

rem A short command is over before the optimising compiler could pay for itself.
rem A war has so much warm code that the compiler only keeps up with it by inlining less.
set "brisk=-XX:MaxInlineLevel=6 -XX:FreqInlineSize=100 -XX:InlineSmallCode=600 -XX:LoopOptsCount=5"
set "brisk=%brisk% -XX:LoopUnrollLimit=0 -XX:-UseSuperWord"
set "compiler=-XX:TieredStopAtLevel=1 -XX:SurvivorRatio=32"
if "%~1"=="" set "compiler=%brisk%"
if "%~1"=="map" if "%~2"=="build" set "compiler=%brisk%"
for %%c in (serve play resume verify soak study compare tournament) do if "%~1"=="%%c" set "compiler=%brisk%"

rem The JVM refuses to start with two collectors.
set "options=- %JAVA_OPTS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS% %_JAVA_OPTIONS% "
set "options=%options:"=%"
set "collector="
if "%options:GC =%"=="%options%" set "collector=-XX:+UseSerialGC -XX:NewRatio=1"

rem Salient writes UTF-8. The console gets its own code page back, and chcp must not eat our input.
set "page="
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul 2^>nul') do set "page=%%p"
if defined page chcp 65001 <nul >nul

"%java%" %compiler% %collector% -Xms256m -XX:MetaspaceSize=128m -XX:-UsePerfData ^
  -Dfile.encoding=UTF-8 -Djava.awt.headless=true -Dsun.misc.unsafe.memory.access=allow ^
  "-Dsalient.install=%root%" %JAVA_OPTS% -cp "%root%\lib\*" org.salient.launcher.Launcher %*
set "status=%errorlevel%"
if defined page chcp %page% <nul >nul
exit /b %status%

:nojava
>&2 echo salient: cannot find Java. Install Java 17 or later, or point JAVA_HOME at it.
exit /b 2
