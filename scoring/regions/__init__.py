"""The regions. Nothing outside this package asks which one it is dealing with."""

from . import guobiao, jiangyou, quanzhou, quanzhou_youjin, shuangliao, sichuan

REGIONS = {
    region.id: region
    for region in (
        shuangliao.REGION,
        jiangyou.REGION,
        quanzhou.REGION,
        guobiao.REGION,
        quanzhou_youjin.REGION,
        sichuan.REGION,
    )
}
