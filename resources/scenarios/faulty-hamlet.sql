/* A server's content for the demo world's hamlet, in the form of ACE's world database.
   The miller, the rat and the chest are misplaced. */

INSERT INTO `weenie` (`class_Id`, `class_Name`, `type`)
VALUES (90001, 'cottagedoor', 19)
     , (90002, 'miller', 10)
     , (90003, 'caveogre', 10)
     , (90004, 'cellarrat', 10)
     , (90008, 'oldchest', 20);

INSERT INTO `weenie_properties_int` (`object_Id`, `type`, `value`) /* PhysicsState */
VALUES (90001, 93, 8)
     , (90002, 93, 1032)
     , (90003, 93, 1032)
     , (90004, 93, 1032)
     , (90008, 93, 1032);

INSERT INTO `weenie_properties_string` (`object_Id`, `type`, `value`) /* Name */
VALUES (90001, 1, 'Cottage Door')
     , (90002, 1, 'Miller Bob')
     , (90003, 1, 'Cave Ogre')
     , (90004, 1, 'Cellar Rat')
     , (90008, 1, 'Old Chest');

INSERT INTO `weenie_properties_d_i_d` (`object_Id`, `type`, `value`) /* Setup */
VALUES (90001, 1, 0x02000005)
     , (90002, 1, 0x02000001)
     , (90003, 1, 0x02000003)
     , (90004, 1, 0x02000002)
     , (90008, 1, 0x02000008);

INSERT INTO `weenie_properties_float` (`object_Id`, `type`, `value`) /* DefaultScale */
VALUES (90003, 39, 2.2)
     , (90004, 39, 0.8);

INSERT INTO `landblock_instance` (`guid`, `weenie_Class_Id`, `obj_Cell_Id`, `origin_X`, `origin_Y`, `origin_Z`, `angles_W`, `angles_X`, `angles_Y`, `angles_Z`, `is_Link_Child`)
VALUES (0x74040000, 90001, 0x40400100, 83, 105.8, 94, 1, 0, 0, 0, False) /* Cottage Door */
     , (0x74040001, 90002, 0x40400101, 83, 112.2, 94.005, 1, 0, 0, 0, False) /* Miller Bob */
     , (0x74040002, 90004, 0x40400105, 86.2, 112.4, 89.5, 1, 0, 0, 0, False) /* Cellar Rat */
     , (0x74040003, 90008, 0x4040001C, 88, 90, 96, 1, 0, 0, 0, False) /* Old Chest */
     , (0x74040004, 90003, 0x4040001C, 80, 90, 94.005, 1, 0, 0, 0, False) /* Cave Ogre */;
