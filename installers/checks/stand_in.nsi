; Stands in for both of Palazzo's programs: it notes its arguments in the file that STAND_IN_LOG names.
Unicode true
RequestExecutionLevel user
SilentInstall silent
OutFile "${OUTPUT}"
!include FileFunc.nsh

Section
  ReadEnvStr $0 STAND_IN_LOG
  ${GetParameters} $1
  FileOpen $2 $0 a
  FileSeek $2 0 END
  FileWrite $2 "$1$\n"
  FileClose $2
SectionEnd
