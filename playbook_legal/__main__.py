from playbook_legal.cli import main

main()
