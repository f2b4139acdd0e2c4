# The server's diff places an added item where the longest common block leaves it.
$ k run web --image=a --port=80 --env=A=b
| pod/web created
$ k patch pod web --type=json -p '[{"op":"add","path":"/spec/containers/0/env/-","value":{"name":"B","value":"c"}}]'
! The Pod "web" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
! @@ -22,6 +22,11 @@
!      {
!       "Name": "A",
!       "Value": "b",
! +     "ValueFrom": null
! +    },
! +    {
! +     "Name": "B",
! +     "Value": "c",
!       "ValueFrom": null
!      }
!     ],
!
? 1
$ k patch pod web --type=json -p '[{"op":"add","path":"/spec/containers/0/ports/-","value":{"containerPort":81}}]'
! The Pod "web" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)
! @@ -13,6 +13,13 @@
!       "Name": "",
!       "HostPort": 0,
!       "ContainerPort": 80,
! +     "Protocol": "TCP",
! +     "HostIP": ""
! +    },
! +    {
! +     "Name": "",
! +     "HostPort": 0,
! +     "ContainerPort": 81,
!       "Protocol": "TCP",
!       "HostIP": ""
!      }
!
? 1
