from tiergate_console.cli import main

main()
