# The syntax of a schedule and the names of time zones.
$ k create cronjob a --image=a --schedule='@foo' --dry-run=server
! error: failed to create cronjob: CronJob.batch "a" is invalid: spec.schedule: Invalid value: "@foo": unrecognized descriptor: @foo
? 1
$ k create cronjob a --image=a --schedule='@every 1x' --dry-run=server
! error: failed to create cronjob: CronJob.batch "a" is invalid: spec.schedule: Invalid value: "@every 1x": failed to parse duration @every 1x: time: unknown unit "x" in duration "1x"
? 1
$ k create cronjob a --image=a --schedule='@every 1h30m' --dry-run=server
| cronjob.batch/a created (server dry run)
$ k create cronjob a --image=a --schedule='*/0 * * * *' --dry-run=server
! error: failed to create cronjob: CronJob.batch "a" is invalid: spec.schedule: Invalid value: "*/0 * * * *": step of range should be a positive number: */0
? 1
$ k create cronjob a --image=a --schedule='a * * * *' --dry-run=server
! error: failed to create cronjob: CronJob.batch "a" is invalid: spec.schedule: Invalid value: "a * * * *": failed to parse int from a: strconv.Atoi: parsing "a": invalid syntax
? 1
$ k create cronjob a --image=a --schedule='1-2-3 * * * *' --dry-run=server
! error: failed to create cronjob: CronJob.batch "a" is invalid: spec.schedule: Invalid value: "1-2-3 * * * *": too many hyphens: 1-2-3
? 1
$ k create cronjob a --image=a --schedule='5-1 * * * *' --dry-run=server
! error: failed to create cronjob: CronJob.batch "a" is invalid: spec.schedule: Invalid value: "5-1 * * * *": beginning of range (5) beyond end of range (1): 5-1
? 1
$ k create cronjob a --image=a --schedule='* * 0 * *' --dry-run=server
! error: failed to create cronjob: CronJob.batch "a" is invalid: spec.schedule: Invalid value: "* * 0 * *": beginning of range (0) below minimum (1): 0
? 1
$ k create cronjob a --image=a --schedule='*/-1 * * * *' --dry-run=server
! error: failed to create cronjob: CronJob.batch "a" is invalid: spec.schedule: Invalid value: "*/-1 * * * *": negative number (-1) not allowed: -1
? 1
$ k create cronjob a --image=a --schedule='* * * * 7' --dry-run=server
! error: failed to create cronjob: CronJob.batch "a" is invalid: spec.schedule: Invalid value: "* * * * 7": end of range (7) above maximum (6): 7
? 1
$ k create cronjob a --image=a --schedule='CRON_TZ=x * * * * *' --dry-run=server
! error: failed to create cronjob: CronJob.batch "a" is invalid: [spec.schedule: Invalid value: "CRON_TZ=x * * * * *": provided bad location x: unknown time zone x, spec.schedule: Invalid value: "CRON_TZ=x * * * * *": cannot use TZ or CRON_TZ in schedule, use timeZone field instead]
? 1
$ k create cronjob a --image=a --schedule='0,30 9-17/2 ? JAN mon-fri' --dry-run=server
| cronjob.batch/a created (server dry run)
$ k create cronjob a --image=a --schedule=@daily
| cronjob.batch/a created
$ k patch cronjob a -p '{"spec":{"timeZone":"Europe/Londn","jobTemplate":{"spec":{"manualSelector":true,"selector":{}}}}}'
! The CronJob "a" is invalid: 
! * spec.timeZone: Invalid value: "Europe/Londn": unknown time zone Europe/Londn
! * spec.jobTemplate.spec.selector: Invalid value: {}: `selector` will be auto-generated
! * spec.jobTemplate.spec.manualSelector: Unsupported value: true: supported values: "nil", "false"
? 1
$ k patch cronjob a -p '{"spec":{"timeZone":"America/Argentina/Salta","suspend":true}}'
| cronjob.batch/a patched
$ k get cronjobs -o wide
| NAME   SCHEDULE   TIMEZONE                  SUSPEND   ACTIVE   LAST SCHEDULE   AGE   CONTAINERS   IMAGES   SELECTOR
| a      @daily     America/Argentina/Salta   True      0        <none>          <age>   a            a        <none>
