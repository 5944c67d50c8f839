# shellcheck shell=bash
# Made by scripts/manual from src/cli. Do not edit.

_wythoff() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local flags='--help --version' words=''
  ((COMP_CWORD == 1)) && words='solve moves explain partner pairs count seq beatty grundy table period sum plot play hack snippet gen validate check audit package'
  case ${COMP_WORDS[1]} in
    solve)
      flags='--columns --json --threads --judge --sample --problem --layout --winning --losing --print --min-heap --max-heap --max-k --max-cases --ordered -k -s --misere --step --ray --search-limit --help'
      [[ $previous == --judge ]] && words='poj1067 hdu1527 p2252 hdu5973 hdu2177 hdu6869 51nod1072 51nod1185 cowcheck'
      [[ $previous == --layout ]] && words='until-end until-zeros one-case counted board'
      [[ $previous == --print ]] && words='verdict moves move'
      ;;
    moves)
      flags='--max-moves --columns --json --threads -k -s --misere --step --ray --search-limit --help'
      ;;
    explain)
      flags='--max-moves --json -k -s --misere --step --ray --search-limit --help'
      ;;
    partner)
      flags='--columns --json --threads -k -s --misere --step --ray --search-limit --help'
      ;;
    pairs)
      flags='--from --count --to-heap --header --json -k -s --misere --step --ray --search-limit --help'
      ;;
    count)
      flags='--columns --json --threads -k -s --misere --step --ray --search-limit --help'
      ;;
    seq)
      flags='--from --count --list --json --threads -k -s --misere --step --ray --search-limit --help'
      [[ $previous == seq ]] && words='lower upper partner grundy diagonal A000201 A001950 A001951 A001952 A001956 A002251 A003622 A004481 A004482 A004484 A014417 A026367 A026368 A035513 A045671 A045672 A047708 A184480'
      ;;
    beatty)
      flags='--complement --from --count --json --help'
      ;;
    grundy)
      flags='--columns --json --threads -k -s --misere --step --ray --search-limit --help'
      ;;
    table)
      flags='--json --threads -k -s --misere --step --ray --search-limit --help'
      ;;
    period)
      flags='--json --help'
      ;;
    sum)
      flags='--json --threads -k -s --misere --step --ray --search-limit --help'
      ;;
    plot)
      flags='-o --size --pairs --threads -k -s --misere --step --ray --search-limit --help'
      [[ $previous == plot ]] && words='losing sieve grundy'
      ;;
    play)
      flags='--second -k -s --misere --step --ray --search-limit --help'
      ;;
    hack)
      flags='--timeout --judge --sample --problem --layout --winning --losing --print --min-heap --max-heap --max-k --max-cases --ordered -k -s --misere --step --ray --search-limit --help'
      [[ $previous == --judge ]] && words='poj1067 hdu1527 p2252 hdu5973 hdu2177 hdu6869 51nod1072 51nod1185 cowcheck'
      [[ $previous == --layout ]] && words='until-end until-zeros one-case counted board'
      [[ $previous == --print ]] && words='verdict moves move'
      ;;
    snippet)
      flags='--language --judge --sample --problem --layout --winning --losing --print --min-heap --max-heap --max-k --max-cases --ordered -k -s --misere --step --ray --search-limit --help'
      [[ $previous == --language ]] && words='cpp c java python'
      [[ $previous == --judge ]] && words='poj1067 hdu1527 p2252 hdu5973 hdu2177 hdu6869 51nod1072 51nod1185 cowcheck'
      [[ $previous == --layout ]] && words='until-end until-zeros one-case counted board'
      [[ $previous == --print ]] && words='verdict moves move'
      ;;
    gen)
      flags='--count --seed --judge --sample --problem --layout --winning --losing --print --min-heap --max-heap --max-k --max-cases --ordered -k -s --misere --step --ray --search-limit --help'
      [[ $previous == --judge ]] && words='poj1067 hdu1527 p2252 hdu5973 hdu2177 hdu6869 51nod1072 51nod1185 cowcheck'
      [[ $previous == --layout ]] && words='until-end until-zeros one-case counted board'
      [[ $previous == --print ]] && words='verdict moves move'
      ;;
    validate)
      flags='--kattis --judge --sample --problem --layout --winning --losing --print --min-heap --max-heap --max-k --max-cases --ordered -k -s --misere --step --ray --search-limit --help'
      [[ $previous == --judge ]] && words='poj1067 hdu1527 p2252 hdu5973 hdu2177 hdu6869 51nod1072 51nod1185 cowcheck'
      [[ $previous == --layout ]] && words='until-end until-zeros one-case counted board'
      [[ $previous == --print ]] && words='verdict moves move'
      ;;
    check)
      flags='--kattis --judge --sample --problem --layout --winning --losing --print --min-heap --max-heap --max-k --max-cases --ordered -k -s --misere --step --ray --search-limit --help'
      [[ $previous == --judge ]] && words='poj1067 hdu1527 p2252 hdu5973 hdu2177 hdu6869 51nod1072 51nod1185 cowcheck'
      [[ $previous == --layout ]] && words='until-end until-zeros one-case counted board'
      [[ $previous == --print ]] && words='verdict moves move'
      ;;
    audit)
      flags='--judge --sample --problem --layout --winning --losing --print --min-heap --max-heap --max-k --max-cases --ordered -k -s --misere --step --ray --search-limit --help'
      [[ $previous == --judge ]] && words='poj1067 hdu1527 p2252 hdu5973 hdu2177 hdu6869 51nod1072 51nod1185 cowcheck'
      [[ $previous == --layout ]] && words='until-end until-zeros one-case counted board'
      [[ $previous == --print ]] && words='verdict moves move'
      ;;
    package)
      flags='--format -o --judge --sample --problem --layout --winning --losing --print --min-heap --max-heap --max-k --max-cases --ordered -k -s --misere --step --ray --search-limit --help'
      [[ $previous == --format ]] && words='kattis hydro testlib'
      [[ $previous == --judge ]] && words='poj1067 hdu1527 p2252 hdu5973 hdu2177 hdu6869 51nod1072 51nod1185 cowcheck'
      [[ $previous == --layout ]] && words='until-end until-zeros one-case counted board'
      [[ $previous == --print ]] && words='verdict moves move'
      ;;
  esac
  [[ $current == -* ]] && words=$flags
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _wythoff wythoff
