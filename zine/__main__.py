from zine.cli import main

main(prog_name="zine")
