# Completion for carom(1). Names come from the program, so that they cannot fall behind it.
# shellcheck shell=bash disable=SC2207 # no name has a space in it

_carom()
{
	# shellcheck disable=SC2034 # _init_completion fills all five
	local cur prev words cword split
	_init_completion -s || return
	local carom=${words[0]} command=${words[1]} names=
	[[ $command == -* ]] && command=run

	case $prev in
	--config | --state | --keys | --report | --trace | --output | screenshot)
		_filedir
		return
		;;
	--scene | scene | scenes) names=$("$carom" scenes | awk '{ print $1 }') ;;
	--set | --seed | --seconds | --size | --fps | --format | --pages | --every) return ;;
	ctl) names="status scene next pause resume key set reload screenshot" ;;
	*)
		if [[ $cur == -* ]]; then
			names=$("$carom" "$command" --help | grep -oE -e '--[a-z]+')
		elif ((cword == 1)); then
			names=$("$carom" --help | awk '/^  [a-z]/ { print $1 }')
		elif [[ $command == check ]]; then
			_filedir ini
			return
		fi
		;;
	esac
	COMPREPLY=($(compgen -W "$names" -- "$cur"))
} && complete -F _carom carom
